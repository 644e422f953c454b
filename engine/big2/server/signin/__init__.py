"""Guests, and Facebook Login: its confidential client, and a small OAuth server for the app."""
