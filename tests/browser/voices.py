"""A test machine has no voices, so it is given some that only take notes in `spoken`."""

import json

_SCRIPT = """
const [voices, likeIos, ms] = %s;
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
let [allowed, speaking, justCancelled] = [!likeIos, false, false];
Object.defineProperty(speechSynthesis, "speaking", {get: () => speaking});
speechSynthesis.getVoices = () => voices;
speechSynthesis.cancel = () => {
    [speaking, justCancelled] = [false, likeIos];
    setTimeout(() => (justCancelled = false));
};
speechSynthesis.speak = (utterance) => {
    allowed ||= ["touchend", "click", "keydown"].includes(window.event?.type);
    if (!allowed || justCancelled || !utterance.text) return;
    spoken.push(`${utterance.voice.name}: ${utterance.text}`);
    speaking = likeIos;
    queueMicrotask(() => utterance.onstart?.());
    setTimeout(() => utterance.onend?.(), ms);
};
"""


def install(page, *voices, like_ios=False, ms=0):
    """iOS drops all words until some come during a gesture, and any straight after a cancel."""
    page.add_init_script("{" + _SCRIPT % json.dumps([voices, like_ios, ms]) + "}")


def voice(name, language, on_device=True, **details):
    found = {"name": name, "lang": language, "localService": on_device, "default": not on_device}
    return found | details
