"""Icons for the browser and the window. Each is an SVG path in a square of 24 by 24."""

from pegwise.app.view.controls import Icon

LEFT, RIGHT = "M15 5l-7 7 7 7", "M9 5l7 7-7 7"
UP, DOWN = "M5 15l7-7 7 7", "M5 9l7 7 7-7"
TICK, CROSS = "M5 13l5 5 9-11", "M6 6l12 12M18 6L6 18"
NOT_EQUAL = "M6 9.5h12M6 14.5h12M15 5.5l-6 13"
DASH = "M5 12h14"
STAR = "M12 2.5l2.9 6.1l6.6.9l-4.8 4.6l1.2 6.6l-5.9-3.2l-5.9 3.2l1.2-6.6l-4.8-4.6l6.6-.9z"
STRIKE = "M4 20L20 4"
DASHED_RING = (
    "M9.2 1.4a11 11 0 0 1 5.6 0M19.8 4.2a11 11 0 0 1 2.8 5M22.6 14.8a11 11 0 0 1-2.8 5"
    "M14.8 22.6a11 11 0 0 1-5.6 0M4.2 19.8a11 11 0 0 1-2.8-5M1.4 9.2a11 11 0 0 1 2.8-5"
)
QUERY = "M7.5 8c0-6 9-6 9 0c0 3.5-4.5 3-4.5 7M12 20v.1"
SLIDERS = "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6a3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6a3 3 0 0 0 0-6"
COPY = "M9 9h11v11H9zM5 15H4V4h11v1"
PATHS = {
    Icon.JIGSAW: "M4 7h4.5a2.5 2.5 0 1 1 4 0H17v4.5a2.5 2.5 0 1 1 0 4V20H4v-4.5a2.5 2.5 0 1 0 0-4z",
    Icon.BOOK: "M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2c2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
    Icon.PERSON: "M12 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M5 20c0-7.5 14-7.5 14 0",
    Icon.PEOPLE: "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6M3 20c0-7 12-7 12 0M16 5c4 0 4 6 0 6M18 15c2 1 3 2.5 3 5",
    Icon.CHART: "M5 20v-6M12 20V9M19 20V4",
    Icon.COMPUTER: "M5 8h14v12H5zM12 8V4M9.5 12.5v.5M14.5 12.5v.5M10 16.5h4M2 12.5v3M22 12.5v3",
    Icon.SEND: "M21 3L3 10l7.5 3.5L14 21zM21 3L10.5 13.5",
    Icon.LETTER: "M3 6h18v13H3zM3 7l9 7 9-7",
    Icon.TABLE: "M4 5h16v14H4zM4 10h16M4 14.5h16M14 5v14",
    Icon.CUP: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    Icon.BULB: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    Icon.PLUS: "M12 5v14M5 12h14",
    Icon.PENCIL: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    Icon.SWAP: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    Icon.SLIDERS: SLIDERS,
    Icon.OUT_OF_BOX: "M4 14v6h16v-6M12 15V4M7.5 8.5L12 4l4.5 4.5",
    Icon.INTO_BOX: "M4 14v6h16v-6M12 4v11M7.5 10.5L12 15l4.5-4.5",
}
# These are for the title's four sections, in order.
SECTIONS = tuple(PATHS[icon] for icon in (Icon.JIGSAW, Icon.BOOK, Icon.PEOPLE, Icon.CHART))
