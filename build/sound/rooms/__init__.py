"""Each room's piece. The keys are near F, in which the fanfares play over them."""

from build.sound.rooms import beginner, casual, club, expert, friends, master

PIECES = {
    "beginner": beginner.piece,
    "casual": casual.piece,
    "club": club.piece,
    "expert": expert.piece,
    "master": master.piece,
    "friends": friends.piece,
}
