"""Writes down what a clip says, with Whisper. It is told the language, and nothing of the line."""

import io
from functools import cache

import numpy as np
import soundfile
import soxr
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from scripts.voice.clips import Check
from scripts.voice.words import was_heard_right

#: The second hears better, and takes three times as long.
_MODELS = ("whisper-base", "whisper-small")
_RATE = 16_000
#: Whisper often misses a word that starts at the very first sample.
_LEAD_IN = _RATE // 4
_MOST_TOKENS = 40
_WINDOW_SECONDS = 10
_POSITIONS_A_SECOND = 50

torch.set_num_threads(1)
logging.set_verbosity_error()
logging.disable_progress_bar()


@cache
def _whisper(name: str) -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    """Whisper takes as long over silence as over speech, so its window is cut to a clip's needs."""
    # Half precision is quicker only on a processor that has it built in.
    is_built_in = torch.cpu.get_capabilities().get("avx512_bf16")
    model = WhisperForConditionalGeneration.from_pretrained(
        f"openai/{name}", dtype=torch.bfloat16 if is_built_in else torch.float32
    )
    encoder = model.get_encoder()
    positions = encoder.embed_positions.weight[: _WINDOW_SECONDS * _POSITIONS_A_SECOND]
    encoder.embed_positions = torch.nn.Embedding.from_pretrained(positions)
    model.config.max_source_positions = encoder.config.max_source_positions = len(positions)
    return WhisperProcessor.from_pretrained(f"openai/{name}"), model


def _transcribe(mp3: bytes, language: str, model_name: str) -> str:
    processor, model = _whisper(model_name)
    samples, rate = soundfile.read(io.BytesIO(mp3), dtype="float32")
    samples = np.pad(soxr.resample(samples, rate, _RATE), (_LEAD_IN, 0))
    if len(samples) > _WINDOW_SECONDS * _RATE:
        raise ValueError(f"A line must be said within {_WINDOW_SECONDS} seconds")
    features = processor.feature_extractor(
        samples, sampling_rate=_RATE, max_length=_WINDOW_SECONDS * _RATE, return_tensors="pt"
    ).input_features
    tokens = model.generate(
        features.to(model.dtype), language=language, task="transcribe", max_new_tokens=_MOST_TOKENS
    )
    return processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


def check(mp3: bytes, text: str, language: str) -> Check:
    for name in _MODELS:
        heard = _transcribe(mp3, language, name)
        if passed := was_heard_right(text, heard, language):
            break
    return {"heard": heard, "by": name, "passed": passed}
