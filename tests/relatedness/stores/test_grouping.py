TERMS = ["automobiles", "car", "NYC", "new-york-city", "e-book", "ebook", "mice", "mouse", "zorblax"]


def test_both_stores_group_and_resolve_alike(model, elastic_model):
    found = elastic_model.group(TERMS)
    assert found == model.group(TERMS)
    assert {one.match for one in found} == {"self", "spelling", "inflection", "abbreviation", "synonym"}
    assert elastic_model.resolutions(TERMS) == model.resolutions(TERMS)
