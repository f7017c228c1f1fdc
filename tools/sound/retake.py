"""Gives every misheard or overlong line another take, and keeps the better of the two."""

import subprocess

import soundfile

from tools.sound.listen import transcripts, word_error_rate
from tools.sound.script import VOICE_FOLDER, Clip, clips
from tools.sound.voice import record

_FAULTLESS = (False, 0.0)


def _faults(script: list[Clip]) -> dict[Clip, tuple[bool, float]]:
    """Whether each clip is too long, then its word error rate: lower is better."""
    return {
        clip: (
            soundfile.info(VOICE_FOLDER / clip.file_name).duration > clip.most_seconds,
            word_error_rate([clip.words], [heard]),
        )
        for clip, heard in zip(script, transcripts(script), strict=True)
    }


def clips_new_since(commit: str) -> list[Clip]:
    listing = ["git", "ls-tree", "--name-only", commit, "."]
    old = set(subprocess.run(listing, cwd=VOICE_FOLDER, capture_output=True, text=True, check=True).stdout.split())
    return [clip for clip in clips() if clip.file_name not in old]


def retake_misheard(since: str | None = None) -> None:
    before = _faults(clips_new_since(since) if since else clips())
    takes = {clip: (VOICE_FOLDER / clip.file_name).read_bytes() for clip in before if before[clip] != _FAULTLESS}
    improved: set[Clip] = set()
    try:
        for clip in takes:
            record(clip)
        improved = {clip for clip, faults in _faults(list(takes)).items() if faults < before[clip]}
    finally:
        for clip in takes.keys() - improved:
            (VOICE_FOLDER / clip.file_name).write_bytes(takes[clip])
    print(f"{len(improved)} of {len(takes)} retakes were better")
