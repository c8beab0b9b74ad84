"""The recipe that synthesizes the cues and the music in sounds/."""
