import csv
import gzip
import io
import math
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relatedness.errors import InputError
from relatedness.tables import Layout, csv_lines, file_bytes, matrix_rows, read_gold, read_table, read_terms

read_pairs = partial(read_table, terms=2)


def scored_csv(table, scores):
    return "".join(csv_lines(table.with_columns({"relatedness": scores}), table.dialect))


PAIRS = [("otter", "river"), ("null", "NA"), ("1984", "café")]
RATINGS = [7.5, 1.0, 2.25]
CLEAN = "a,b,score\notter,river,7.5\nnull,NA,1\n1984,café,2.25\n"
BODY = CLEAN.partition("\n")[2]
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")

SAME = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": SEMICOLONS,
    "decimal commas, no header": SEMICOLONS.partition("\n")[2],
    "quoted decimal commas": 'a,b,score\notter,river,"7,5"\nnull,NA,1\n1984,café,"2,25"',
    "BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no header": BODY,
    "other names": "Word 1,Word 2,Human (mean)\n" + BODY,
    "unknown names": "animal,place,closeness\n" + BODY,
    "title": "My ratings\n" + CLEAN,
    "padded title": "My ratings,,\n,,\n" + CLEAN,
    "title, no header": "My ratings\n\n" + BODY,
    "title with a comma": "Ratings, May\n" + SEMICOLONS,
    "export details": "Exported,today\nBy,me\n\n" + CLEAN,
    "blank rows": "\n" + CLEAN.replace("\n", "\n \n,,\n"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "spaces": CLEAN.replace(",", " , "),
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "hint for Excel": "sep=|\n" + CLEAN.replace(",", "|"),
    "reordered": "score,B,id,A\n7.5,river,1,otter\n1,NA,2,null\n2.25,café,3,1984",
    "row numbers": "id,p,q,r\n1,otter,river,7.5\n2,null,NA,1\n3,1984,café,2.25",
    "all quoted, tabs": '"a"\t"b"\t"score"\n"otter"\t"river"\t7.5\n"null"\t"NA"\t1\n"1984"\t"café"\t2.25',
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_clean_result(form):
    data = SAME[form].encode()
    assert read_pairs(data, "f").pairs == PAIRS
    gold = read_gold(data, "f")
    assert (gold.pairs, gold.ratings) == (PAIRS, RATINGS)


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ('a\tb\n"Go," he said.\t"Stop."\n', [('"Go," he said.', '"Stop."')]),
        ('a\tb\n"Heroes"\talbum\n', [('"Heroes"', "album")]),
        ('"open\tx\nshut"\ty\n', [('"open', "x"), ('shut"', "y")]),
        ('a\tb\n"say ""hi"""\t"two\nlines"\n', [('say "hi"', "two\nlines")]),
        ('"Paris, Texas",5" nail\n', [("Paris, Texas", '5" nail')]),
        ("one, two\tthree, four\n", [("one, two", "three, four")]),
        ("Paris, Texas;Dallas\nfig;plum\n", [("Paris, Texas", "Dallas"), ("fig", "plum")]),
        ("Vitamin A,Vitamin B\ngame,score\n", [("Vitamin A", "Vitamin B"), ("game", "score")]),
        ("a,b\notter,\n", [("otter", "")]),
        ("1984,2001\n", [("1984", "2001")]),
    ],
)
def test_awkward_terms(text, pairs):
    assert read_pairs(text, "f").pairs == pairs


def test_a_megabyte_text():
    text = "word, " * 200_000 + "end"
    assert read_pairs(f'"{text}",otter', "f").pairs == [(text, "otter")]


@pytest.mark.parametrize(
    ("data", "message", "fix", "pairs"),
    [
        (b"fig,plum\ncaf\xe9,tea", "line 2: .*--encoding", Layout(encoding="cp1252"), 2),
        ("fig,plum".encode("utf-16-le"), "line 1: .*--encoding", Layout(encoding="utf-16"), 1),
        ("Paris, Texas;Dallas", "line 1: .*--delimiter", Layout(delimiter=";"), 1),
        ("fig|plum", "line 1: .*--delimiter", Layout(delimiter="|"), 1),
        ("Fruit\nfig,plum", "line 1: .*--skip 1", Layout(skip=1), 1),
        ("fig,plum\na,b\nx,y", "line 2: .*--no-header", Layout(header=False), 3),
        ('fig,plum\n"Big" Al,song', "line 2: .*--no-quotes", Layout(quotes=False), 2),
        ("1,fig,plum,ripe", "line 1: .*--columns", Layout(columns=("2", "3")), 1),
    ],
)
def test_an_ambiguous_file_names_the_option_that_reads_it(data, message, fix, pairs):
    with pytest.raises(InputError, match=message):
        read_pairs(data, "f")
    assert len(read_pairs(data, "f", fix).pairs) == pairs


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("a,b,score\n", "line 1: .*no pair"),
        ("a,b,score\nfig,plum,1\n\nParis, Texas,Dallas,2", "line 4: .*4 cells"),
        ("a,b,score\nfig,plum,1\npear", "line 3: .*1 cell"),
        ('a,b,score\n"fig,plum,1\npear,lime,2', "line 2: a cell opens"),
        ("a,b,score\nfig,plum,high", "line 2: .*'high' is not a number"),
        ("a,b,score\nfig,plum,1e999", "line 2: .*not a number"),
        ("a,b,score\nfig,plum,", "line 2: the rating is missing"),
        ("fig,plum,NA\npear,lime,2\nyam,pea,3", "line 1: .*not a number"),
        ("fig,plum,#DIV/0!\npear,lime,2\nyam,pea,3", "line 1: .*not a number"),
        ("fig,plum,about 7.5\npear,lime,2\nyam,pea,3", "line 1: .*not a number"),
        ("a,b,score\nfig,plum,1\nTotal,,1", "line 3: a term is missing"),
        ("a;b;score\nfig;plum;980\npear;lime;1,250", "line 3: .*1.250 or 1250"),
        ("fig,plum,7,5\npear,lime,2,25", "several columns"),
        ("fig,plum", "no column holds a rating"),
        ("fig,plum\0,1", "NUL"),
    ],
)
def test_faults_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_gold(text, "f")


def test_columns_by_name():
    text = "Survey\nwho,fruit,tree,first go,second go\nme,fig,oak,1,2\n"
    gold = read_gold(text, "f", Layout(columns=("Fruit", "tree", "second go")))
    assert (gold.pairs, gold.ratings) == ([("fig", "oak")], [2])
    with pytest.raises(InputError, match="no column '9'"):
        read_pairs("fig,oak", "f", Layout(columns=("1", "9")))


def test_assumptions_are_told():
    notes = []
    read_pairs(CLEAN, "f", note=notes.append)
    assert notes == []
    read_pairs("Fruit\n\nleft,right\nfig,plum", "f", note=notes.append)
    assert "line 1: 'Fruit'" in notes[0]
    assert "line 3" in notes[1] and "--no-header" in notes[1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "\ufeffNA\r\n\r\n Paris, Texas \r\nname"),
        ("t.txt", "NA\t3\nParis, Texas\t2\nname\t1"),
        ("t.txt", "tag;uses\nNA;3\nParis, Texas;2\nname;1"),
        ("t.csv", "# Exported today\ntag\nNA\nParis, Texas\nname"),
        ("t.csv", "NA\nParis, Texas\nname"),
        ("t.CSV", 'Terms\nNA\n"Paris, Texas"\nname'),
        ("t.csv", "My tags\n\ntag\nNA\nParis, Texas\nname"),
        ("t.csv", 'My tags\nid,tag,note\n1,NA,x\n2,"Paris, Texas",\n3,name'),
        ("t.csv", 'NA,\n"Paris, Texas",\nname,'),
    ],
)
def test_terms(name, text):
    assert read_terms(text.encode(), name) == ["NA", "Paris, Texas", "name"]


def test_plain_lines_are_taken_whole():
    lines = ["word", '"Go," he said', "one, two"]
    assert read_terms("\n".join(lines), "t.txt") == lines


def test_terms_among_several_text_columns():
    with pytest.raises(InputError, match=r"line 1: .*--column"):
        read_terms("fig,tree\noak,wood", "t.csv")
    assert read_terms("fig,tree\noak,wood", "t.csv", Layout(columns=("2",))) == ["tree", "wood"]


def test_the_same_table_comes_back():
    table = read_pairs("id;a;b;relatedness\n-1;fig;=1+1;0,5\n2;@x;oak\n", "f")
    assert scored_csv(table, [0.25, math.nan]) == (
        "id;a;b;relatedness;relatedness_2\n-1;fig;'=1+1;0,5;0,2500\n2;'@x;oak;;\n"
    )
    literal = read_pairs('"Go," he said\t"=1"\tx', "f", Layout(columns=("1", "2")))
    assert scored_csv(literal, [1.0]) == 'a\tb\textra_3\trelatedness\n"Go," he said\t\'"=1"\tx\t1.0000\n'


def test_matrix():
    assert (
        "".join(csv_lines(matrix_rows(["+a", "b,c"], ["-d"], [[0.5], [math.nan]])))
        == ",'-d\n'+a,0.5000\n\"b,c\",\n"
    )


cells = st.text('xyé1 ,;\t\n"', min_size=1, max_size=8).map(lambda cell: f"q{cell}".strip())


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t"), st.booleans())
def test_what_a_spreadsheet_saves_is_read_and_written_back(pairs, delimiter, quote_all):
    saved = io.StringIO()
    quoting = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows([("a", "b"), *pairs])
    table = read_pairs(saved.getvalue().encode(), "f")
    assert table.pairs == pairs
    assert read_pairs(scored_csv(table, [0.5] * len(pairs)), "f").pairs == pairs


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from([*'ab1,;\t\n" ', "term", "id", "score"]), max_size=20).map("".join))
def test_any_text_is_read_or_refused_by_name(text):
    for read in (read_pairs, read_gold, read_terms):
        try:
            content = read(text, "f.csv")
        except InputError as error:
            assert str(error).startswith("f.csv")
        else:
            assert content if read is read_terms else content.pairs


GRADES = "car,auto,A,A\nfig,oak,C,\nking,queen,A,B\nsun,moon,B,C"


@pytest.mark.parametrize(
    ("text", "layout", "rows"),
    [
        ("Produit;Rayon;T1;T2\ncar;auto;120;135\nfig;oak;10;12", Layout(), 2),
        ("Product,Shelf,A,B\ncar,auto,1,2", Layout(), 1),
        ("Term,Partner,From,To\ncar,auto,2019-05-01,2020-05-01", Layout(), 1),
        ("target,source,kind\nauto,car,same", Layout(), 1),
        ("Word 1,Word 2,Mean,1,2\ncar,auto,7.5,7,8", Layout(), 1),
        ("Word 1,Word 2,Mean,1,2\ncar,auto,7.5,7,8", Layout(columns=("1", "2")), 1),
        (",made,kind\n0,car,auto\n1,fig,oak\n2,sun,moon", Layout(), 3),
        (f"Term,Partner,Spring,Autumn\n{GRADES}", Layout(), 4),
        (f"Ding,Partner,Mai,Juni\n{GRADES}", Layout(header=True), 4),
        ("Ding,Partner\ncar,auto\n\nA,B\nfig,oak", Layout(header=True), 3),
        (GRADES, Layout(), 4),
        ("car,auto,A,B\nfig,oak,B,B", Layout(), 2),
        ("car,auto\nA,B", Layout(), 2),
    ],
)
def test_numbers_and_grades_are_neither_terms_nor_headings(text, layout, rows):
    pairs = read_pairs(text, "f", layout).pairs
    assert (pairs[0], len(pairs)) == (("car", "auto"), rows)


@pytest.mark.parametrize(
    ("text", "terms", "message"),
    [
        ("Term,Partner,From,To\ncar,auto,English,French", 2, "'Term', 'Partner', 'From', 'To'.*--columns"),
        ("shop,car,auto", 2, "--columns"),
        ("id,animal\n1,tiger", 2, "--columns"),
        ("A,B,7\ncar,auto,5", 2, "--header or --no-header"),
        ("name,5\ntiger,3", 1, "--header or --no-header"),
        ("title,text\nCats,They purr", 1, "'title', 'text'.*--column"),
        ("Stock,,Sales\nid,animal,sold\n1,cat,5\n2,dog,6", 1, "line 2: .*--skip 1"),
        ("1,tiger\n2,cat", 1, "--column, or --delimiter none"),
        ("We met, then left\nIt rained, 2020\nIt snowed, 2021", 1, "--column, or --delimiter none"),
        ("id,tag\n1,tiger\ncat\n3,dog", 1, "line 3: there is 1 cell"),
    ],
)
def test_two_readings_stop_the_reader(text, terms, message):
    with pytest.raises(InputError, match=message):
        read_table(text, "f", terms=terms)


@pytest.mark.parametrize("head", ["id,animal", "Nr,Tier", '"id","animal"', "place,animal", ",animal"])
def test_a_table_with_a_header_needs_no_file_name(head):
    assert read_terms(f"{head}\n1,tiger\n2,cat\n3,dog", "standard input") == ["tiger", "cat", "dog"]


def test_blank_rows_and_cells_can_be_kept():
    table = read_table("tag,uses\ncat,1\n\n,2\ndog,3\n\n", "f", terms=1, blanks=True)
    assert (table.terms, table.given_terms) == (["cat", "", "", "dog"], ["cat", "dog"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_overrules_the_stated_encoding(encoding):
    assert read_pairs(f"\ufeff{CLEAN}".encode(encoding), "f", Layout(encoding="cp1251")).pairs == PAIRS


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.4\na,b\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (gzip.compress(b"a,b"), "an archive"),
        (b"PK\x05\x06" + bytes(18), "a ZIP archive"),
    ],
)
def test_other_kinds_of_file_are_named(data, kind):
    with pytest.raises(InputError, match=f"f.csv is {kind}"):
        read_pairs(data, "f.csv")


@pytest.mark.parametrize(
    ("text", "printed", "saved"),
    [
        ("a;b;n\nfig;oak;-1.234,5", "fig;oak;-1.234,5;0,5000", "0,5000"),
        ("a\tb\tn\nfig\toak\t3,50 €", "fig\toak\t3,50 €\t0,5000", "0,5000"),
        ('a,b,n\nfig,oak,"7,5"', 'fig,oak,"7,5","0,5000"', '"0,5000"'),
        ('a,b,n\nfig,oak,"1,250"', 'fig,oak,"1,250",0.5000', "0.5000"),
        ("a;b;n\nfig;oak;7.5", "fig;oak;7.5;0.5000", "0.5000"),
        ("a;b;n\nfig;oak;1.2.2020", "fig;oak;1.2.2020;0.5000", "0,5000"),
    ],
)
def test_scores_get_the_tables_decimal_mark(text, printed, saved):
    table = read_pairs(text, "f")
    assert scored_csv(table, [0.5]).splitlines()[1] == printed
    assert file_bytes(table.with_columns({"s": [0.5]}), table.dialect).decode().endswith(f"{saved}\n")


def test_gold_with_further_columns_of_scores():
    gold = read_gold("a;b;people;mine\nfig;oak;7;0,5\ncar;auto;9;", "f", extra=["Mine"])
    assert (gold.ratings, gold.extra["Mine"]) == ([7, 9], pytest.approx([0.5, math.nan], nan_ok=True))
