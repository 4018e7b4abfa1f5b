"""Builds the studio: one page that plays, changes and downloads the program. web/ has its code."""
