"""The Qt app: everything that imports PySide6."""
