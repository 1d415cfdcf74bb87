"""`blend` for two whole articles.

`profile` reads each article once, `measure` scores a pair with the weights in `fitted.json`, and `shortlist`
chooses the articles that are worth scoring against a page.
"""
