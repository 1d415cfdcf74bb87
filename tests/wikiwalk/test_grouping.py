import json

TAGS = "id;tag;uses\n1;Cars;3\n2;;0\n;;\n3;automobile;1\n4;=zorblax;2\n"


def test_group_keeps_the_other_columns_and_the_empty_rows(ask):
    run = ask("group", "-", "--column", "tag", stdin=TAGS)
    assert run.out.splitlines() == [
        "id;tag;uses;label;match",
        "1;Cars;3;Cars;self",
        "2;;0;;",
        ";;;;",
        "3;automobile;1;Cars;synonym",
        "4;'=zorblax;2;'=zorblax;self",
    ]
    assert run.err == "Distinct terms: 3. Labels: 2.\n"


def test_group_as_json_has_a_record_for_each_row(ask):
    assert json.loads(ask("group", "-", "--json", stdin="e-book\n\nebooks\n").out) == [
        {"name": "e-book", "label": "e-book", "match": "self"},
        {"name": "", "label": "", "match": "self"},
        {"name": "ebooks", "label": "e-book", "match": "inflection"},
    ]


def test_resolve_says_how_a_name_matched(ask):
    names = "TIGERS\n\nzorblax\n"
    assert ask("resolve", "-", "--explain", stdin=names).out.splitlines() == [
        "name,concept,match,form",
        "TIGERS,Tiger,title,inflection",
        "zorblax,,,",
    ]
    assert json.loads(ask("resolve", "-", "--json", stdin=names).out) == [
        {"name": "TIGERS", "concept": "Tiger", "match": "title", "form": "inflection"},
        {"name": "zorblax", "concept": None, "match": None, "form": None},
    ]


def test_resolve_can_keep_the_table(ask):
    lines = ask("resolve", "-", "--column", "tag", "--keep-table", stdin=TAGS).out.splitlines()
    assert lines[:5] == ["id;tag;uses;concept", "1;Cars;3;Car", "2;;0;", ";;;", "3;automobile;1;Car"]
