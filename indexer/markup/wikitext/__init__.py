"""Wikitext to clean text, links and categories, in time linear in its length.

A page goes through the steps in MediaWiki's order: `tags`, `templates`, `sections`, `links`, `tables`,
`prose`. Each is a few passes of `re` or `str` over the whole page, because a Python loop over its tokens
is several times slower. A compiled pattern also finds a mark of two characters about three times as fast
as `str` does. Patterns never backtrack far, and give up at the next place where they could start.

`templates` finds calls with `braces`, and hands them to `calls` with what `summaries` learnt of each
template, or with `guesses`. `inclusion` takes in whole pages.
"""

from indexer.markup.wikitext.reader import Reader

__all__ = ["Reader"]
