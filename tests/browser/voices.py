"""A test machine has no voices, so it is given some that only take notes in `spoken`."""

import json

_SCRIPT = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({text, voice}) => spoken.push(`${voice.name}: ${text}`);
"""


def install(page, *voices):
    page.add_init_script(_SCRIPT % json.dumps(voices))


def voice(name, language, on_device=True):
    return {"name": name, "lang": language, "localService": on_device, "default": not on_device}
