"""The lesson: what a game's rows show, argued as a person would argue it, and put into English.

From the rest of the solver it uses only `codeset` and `position`. Read it in this order:

1. What can be said: `claims`, `reasons`, `arguments` and `inferences`.
2. Finding proofs: `proofs` counts, and `suppositions` chooses what to suppose when counting stops.
3. Putting a proof into English: `clauses`, `wording`, `sentences`, `steps` and `summary`.
4. Choosing what to tell: `facts` has all that is true, `lessons` picks from it, and `grouping`
   joins steps that are small.
5. Telling it: `tutor` is the way in, and it ends with advice on the next guess, from `shapes`.
   `reminders` keeps the choices that were told up to date.

docs/architecture.md follows one proof from start to end.
"""
