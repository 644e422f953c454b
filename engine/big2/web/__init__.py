"""A guest in a browser: the page, who may load it, and the scenes that it is sent."""
