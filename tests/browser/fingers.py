"""Fingers on the glass, for what a driver's own tap cannot do: several at once, and no waiting."""


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, page):
        self.tools = page.context.new_cdp_session(page)
        self.down = {}

    def _send(self, kind, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self.tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, finger, point):
        self.down[finger] = point
        self._send("touchStart", self.down)

    def slide(self, finger, point):
        self.down[finger] = point
        self._send("touchMove", self.down)

    def lift(self, finger):
        self._send("touchEnd", {finger: self.down.pop(finger)})

    def tap(self, target, times=1):
        point = middle(target)
        for _ in range(times):
            self.press(9, point)
            self.lift(9)
