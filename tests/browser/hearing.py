"""What a page says. The browser really fetches, decodes and plays each clip, and this looks on."""

from scripts.voice.clips import Clips

_LISTEN = """{
window.played = [];
const addresses = new WeakMap();
const {arrayBuffer} = Response.prototype;
Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    addresses.set(bytes, this.url);
    return bytes;
};
const {decodeAudioData} = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decodeAudioData.call(this, bytes);
    addresses.set(buffer, addresses.get(bytes));
    return buffer;
};
const {start} = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () {
    const [, language, name] = addresses.get(this.buffer).match(/(\\w+)\\/([\\w-]+)\\.mp3$/);
    const dots = document.querySelectorAll(".counted").length;
    const clip = {language, name, dots, ms: 1000 * this.buffer.duration, began: performance.now()};
    this.addEventListener("ended", () => (clip.ended = performance.now()));
    played.push(clip);
    start.call(this);
};
}"""


def listen(page):
    """Each page then lists in `played` the clips that it has begun."""
    page.add_init_script(_LISTEN)


def allow_sound(page):
    """A page that no tap led to is silent until a gesture. This key does nothing else."""
    page.keyboard.press("x")


def heard(page):
    """The words of each clip that this page has begun, as its record gives them."""
    played = page.evaluate("played")
    entries = {language: Clips(language).entries for language in {c["language"] for c in played}}
    return [entries[clip["language"]][clip["name"]]["text"] for clip in played]


def wait_to_hear(page, words, language="en"):
    """Wait until the latest clip says just these words, or else has them in it."""
    texts = {name: entry["text"] for name, entry in Clips(language).entries.items()}
    names = [name for name in texts if texts[name] == words]
    names = names or [name for name in texts if words in texts[name]]
    assert names, f"no clip says {words!r}"
    page.wait_for_function(
        "([language, names]) => played.at(-1)?.language === language"
        " && names.includes(played.at(-1).name)",
        arg=[language, names],
    )
