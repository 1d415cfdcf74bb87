"""For each concept, the others that a rule tier ties it to."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from indexer.pipeline.chunks import Chunk
from indexer.pipeline.external_sort import merge, write_run
from indexer.pipeline.workspace import STEPS, Job, Workspace
from indexer.stages.graph import Place, merged_bits, resolved_links
from indexer.stages.patterns import statements
from relatedness.artefacts.titles import PageKind, TitleTable
from relatedness.numeric.arrays import joined
from relatedness.numeric.rows import offsets_of
from relatedness.stores import Fact
from relatedness.stores.embedded.facts import Facts


def build_facts(job: Job) -> None:
    model = job.workspace.model
    lengths = np.zeros(len(TitleTable.kinds.read(job.workspace.model)), np.int64)
    with (
        job.workspace.spilling(),
        Facts.others.writer(model) as others,
        Facts.bits.writer(model) as bits,
    ):
        runs = list(job.map_groups(_fact_run, STEPS // 2))
        for subjects, their_others, their_bits in merge(
            runs, merged_bits, job.workers, job.advance, STEPS // 2
        ):
            np.add.at(lengths, subjects, 1)
            others.append(their_others)
            bits.append(their_bits)
    Facts.offsets.save(model, offsets_of(lengths))


def _fact_run(workspace: Workspace, chunks: Iterator[Chunk]) -> Path:
    kinds, named_after = TitleTable.kinds.read(workspace.model), TitleTable.subjects.read(workspace.model)
    # A category speaks for the article that it is named after.
    speaker = np.concatenate([np.arange(len(kinds) - len(named_after), dtype=np.int32), named_after])
    keys, values = [], []
    for chunk in chunks:
        sources, targets, places = resolved_links(workspace, chunk)
        see_also, stated = places == Place.IN_SEE_ALSO, statements(workspace, chunk)
        for bit, subjects, others, holds in (
            (Fact.SEE_ALSO, sources, targets, see_also),
            (Fact.FOLLOWS, sources, targets, see_also & (kinds[targets] == PageKind.LIST)),
            (Fact.LISTED, targets, sources, (places == Place.IN_BODY) & (kinds[sources] == PageKind.LIST)),
            (Fact.INFOBOX, sources, targets, places == Place.IN_INFOBOX),
            (Fact.CATEGORY, speaker[sources], speaker[targets], places == Place.AS_CATEGORY),
            (Fact.PATTERN, stated.subjects, stated.others, True),
        ):
            keys.append(joined(subjects, others)[holds & (subjects != others)])
            values.append(np.full(len(keys[-1]), bit, np.uint8))
    return write_run(workspace.runs, keys, values, np.bitwise_or)
