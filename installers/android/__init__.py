"""The APK, and a rehearsal of it that needs no device."""
