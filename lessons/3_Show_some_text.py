import displayio
from adafruit_display_text.label import Label

from hardware import kit

# x counts from the left of the screen, and y down from its top.
title = Label(kit.FONT, text="Ahoy!", color=0xFFCC33, scale=3, x=10, y=25)
clock = Label(kit.FONT, text="0", color=0xFFFFFF, scale=2, x=10, y=65)
hint = Label(kit.FONT, text=kit.WAY_BACK, x=10, y=kit.display.height - 10)

screen = displayio.Group()
screen.append(title)
screen.append(clock)
screen.append(hint)
kit.display.root_group = screen

seconds = 0
while True:
    kit.wait(1)
    seconds = seconds + 1
    clock.text = str(seconds)
