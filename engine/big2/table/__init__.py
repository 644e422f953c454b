"""The one authority over a match: in the app for solo play, in the host's app on a LAN."""
