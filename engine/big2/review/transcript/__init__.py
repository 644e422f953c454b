"""A match as readable text. docs/formats.md describes the format."""

from big2.review.transcript.errors import MAX_BYTES, TranscriptError, TranscriptFault
from big2.review.transcript.reading import read_transcript
from big2.review.transcript.writing import write_transcript

__all__ = ["MAX_BYTES", "TranscriptError", "TranscriptFault", "read_transcript", "write_transcript"]
