import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The first launch takes its language and rules from the locale.
os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="en")
