"""How well `related_pages` finds what editors list under See also, and the fit of its weights."""
