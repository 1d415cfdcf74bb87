"""Small dumps to build from, and a look at the indices that builds leave on the server."""

from contextlib import contextmanager
from xml.sax.saxutils import escape

from indexer.build import build
from indexer.options import BuildOptions
from relatedness.stores.elastic.cluster import Cluster
from tests.wikis import dump_of


def write_dump(path, pages, language="en"):
    body = "".join(
        f"<page><title>{escape(title)}</title><ns>0</ns><id>{number}</id>"
        f"<revision><id>{number}</id><text>{escape(text)}</text></revision></page>\n"
        for number, (title, text) in enumerate(pages.items(), start=1)
    )
    path.write_text(
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xml:lang="{language}">\n'
        f"<siteinfo><sitename>Test</sitename><case>first-letter</case></siteinfo>\n{body}</mediawiki>\n",
        encoding="utf-8",
    )
    return path


def indices(cluster, owner):
    pattern = f"wikiwalk-{owner}-*"
    return set(
        cluster.ask(dict, lambda client: client.indices.get_alias(index=pattern, expand_wildcards="all"))
    )


def drop_indices(cluster, owner):
    for name in indices(cluster, owner):
        cluster.ask(dict, lambda client, name=name: client.indices.delete(index=name))


TOWNS = {
    "Elephant": "An elephant is a large animal with a trunk. [[Category:Animals]]",
    "Element": "An element is a pure substance.",
    "Dancer": "A dancer is elegant.",
    "Tiger": "A tiger is an animal with stripes. One sat at a piano. [[Category:Animals]]",
    "Piano": "A piano has keys.",
    "Volcano": "A volcano is a mountain of lava.",
    "Hamlet": 'He asks: "To be, or not to be?" It is a play.',
    "Choice": "To be or to do, or not. Not to be\n\nor not to be is no sentence. Toto be or not to beat.",
    "Pi": "Pi is about 3.14159.",
    "Cake": "It costs 2.50 at the Café Noir.",
    "March": "Day 3, 14 hours. Row 2: 50 seats. Noir is no café.",
    "Napoleon": "Napoleon was an emperor.",
    "June 18": "Napolean lost a battle.",
    **{f"Battle {number}": "[[Napoleon]] fought here, as [[Abraham Lincoln]] knew." for number in range(14)},
    "Abraham Lincoln": "'''Abraham Lincoln''' (February 12, 1809 – April 15, 1865) was a president.",
    "Lincolnshire": "A county.",
    "Germany": "Germany is a land of forests. [[Category:Germany]]",
    "Deutschland": "#REDIRECT [[Germany]]",
    "Malta": "Malta is an island, and no land of forests. [[Category:European countries]]",
    "Canada": "Canada is a land of forests.",
    "Munich": "Munich is a city. [[Category:Cities in Germany]]",
    "Hamburg": "A port.\n\n== Docks ==\nShips lie here.\n\n"
    "== See also ==\n* [[Munich]]\n[[Category:Cities in Germany]]",
    "Category:Cities in Germany": "[[Category:Germany]]",
    "Category:Germany": "[[Category:European countries]]",
    "Category:European countries": "[[Category:Cities in Germany]] [[Category:Only categories]]",  # a cycle
    "Category:Empty": "Nothing is in here.",
    "Kansas": "Kansas is a state of wheat farms. Its capital is [[Topeka]].",
    "Topeka": "Topeka is a town in [[Kansas]].",
    "Nebraska": "Nebraska is a state of wheat farms.",
}


@contextmanager
def built_on(url, folder, pages, **site):
    """A model's folder, with its articles on the cluster if there is one."""
    manifest = build(
        [dump_of(folder / "dump.xml", pages, **site)], folder / "model", BuildOptions(es=url, jobs=1)
    )
    try:
        yield folder / "model"
    finally:
        if url:
            drop_indices(Cluster(url), manifest.index.owner)
