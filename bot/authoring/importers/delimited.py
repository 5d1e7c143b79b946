"""CSV and TSV files."""

import csv
from io import StringIO

from bot.authoring.importers.columns import lay_out, names_in
from bot.authoring.importers.deck import Deck
from bot.authoring.importers.pile import Pile
from bot.authoring.importers.rows import row_of, table_of
from bot.authoring.importers.tables import read_table
from bot.authoring.importers.upload import Upload


def read(upload: Upload) -> Deck:
    delimiter = max("\t;,", key=upload.text.count)
    reader = csv.reader(StringIO(upload.text), delimiter=delimiter)
    rows = [row_of(reader.line_num, cells) for cells in reader]
    table = table_of(rows, names_in(upload.columns) if upload.columns else (), upload.stem)
    pile = Pile(upload)
    read_table(pile, table, lay_out(table, upload.columns), "line")
    return pile.deck("CSV")
