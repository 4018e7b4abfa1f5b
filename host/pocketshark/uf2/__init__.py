"""Firmware and drive in one file, to drag onto a board in BOOTSEL mode."""
