"""The master: the networks, with a search where that pays. It plays to win the game rather than the hand."""

from game.ai.evaluate import appraisals
from game.ai.players.expert import expert_move
from game.ai.rubicon.search import searched_move
from game.ai.search.knockout import SearchBudget
from game.ai.search.trials import Search
from game.rules.moves import Move
from game.rules.view import View

# The key is the number of phase 1 tricks after this one. The network errs most near phase 2, and hardly at all early.
# Trick 24 needs no plan, since it is solved.
SEARCH_BUDGETS = {
    1: SearchBudget(moves=6, margin=20, worlds=(48, 96, 112), tricks=1, doubt=8),
    2: SearchBudget(moves=5, margin=15, worlds=(32, 48, 96), tricks=2, doubt=7),
    3: SearchBudget(moves=4, margin=10, worlds=(32, 48, 64), tricks=3, doubt=5),
    **dict.fromkeys(range(4, 8), SearchBudget(moves=4, margin=7, worlds=(32, 48, 48), tricks=0, doubt=3)),
    **dict.fromkeys(range(8, 14), SearchBudget(moves=3, margin=4, worlds=(32, 48, 48), tricks=0, doubt=2)),
}
# In Rubicon nearly all of the gain comes where a world can be played to the end of the stock.
RUBICON_BUDGETS = {
    0: SearchBudget(moves=6, margin=400, worlds=(48, 96), tricks=0, doubt=80),
    1: SearchBudget(moves=6, margin=300, worlds=(40, 48, 48), tricks=1, doubt=120),
    2: SearchBudget(moves=5, margin=200, worlds=(32, 32, 40), tricks=2, doubt=90),
    3: SearchBudget(moves=4, margin=150, worlds=(32, 32, 24), tricks=3, doubt=80),
    4: SearchBudget(moves=4, margin=120, worlds=(24, 24, 24), tricks=4, doubt=70),
    5: SearchBudget(moves=3, margin=100, worlds=(24, 24, 24), tricks=5, doubt=60),
    **dict.fromkeys((6, 7), SearchBudget(moves=3, margin=100, worlds=(24, 24, 32), tricks=3, doubt=55)),
}


def master_move(view: View, seed: int) -> Move:
    # In phase 2 the expert's play is already the best for the game.
    if view.phase == 2 or view.history is None:
        return expert_move(view)
    if view.form.settled:
        plan = RUBICON_BUDGETS.get(view.stock // 2 - 1)
        return searched_move(view, seed, plan) if plan else expert_move(view)
    plan = SEARCH_BUDGETS.get(view.stock // 2 - 1)
    return Search(view, seed).best_move(plan) if plan else appraisals(view).best()
