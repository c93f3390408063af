"""With text at 200%, or the page zoomed to 400%, the dice and Roll stay in sight together."""

from e2e.scenes import scenes

SIZES = [(360, 640, "200%"), (640, 360, "200%"), (1280, 720, "200%"), (320, 256, "100%")]
# What is out of sight at either end of the scrolling, and any open cell that scrolling cannot show.
CHECK_EACH = """(scenes) => Object.entries(scenes).flatMap(([name, html]) => {
    show(html);
    const table = document.querySelector(".table");
    const shows = (it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        const places = [3, height / 2, height - 3].map((down) => [x + width / 2, y + down]);
        return places.every((place) => it.contains(document.elementFromPoint(...place)));
    };
    const hidden = [0, table.scrollHeight].flatMap((top) => {
        table.scrollTo({ top });
        const wanted = table.querySelectorAll(".die, .big, [data-hint] .option");
        return [...wanted].filter((it) => !shows(it));
    });
    const cell = table.querySelector("[data-playable]");
    cell?.scrollIntoView({ block: "end" });
    if (cell && !table.querySelector("[data-hint]") && !shows(cell)) hidden.push(cell);
    return hidden.map((it) => `${name}: ${it.className}`);
})"""


def test_the_dice_and_roll_stay_in_sight_and_the_sheet_can_be_reached(stage):
    shown = {name: html for name, html in scenes("de").items() if 'class="tray"' in html}
    assert {"yamb under a hint, folded", "yams for 8, unfolded"} < shown.keys()
    faults = []
    for width, height, text in SIZES:
        stage.set_viewport_size({"width": width, "height": height})
        stage.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
        faults += [(width, fault) for fault in stage.evaluate(CHECK_EACH, shown)]
    assert faults == []
