"""Writing rosters to read back."""

from xml.sax.saxutils import quoteattr


def xml(node, tag="roster"):
    lists = {key: items for key, items in node.items() if isinstance(items, list)}
    words = "".join(f" {k}={quoteattr(str(v))}" for k, v in node.items() if k not in lists)
    inner = "".join(
        f"<{key}>{''.join(xml(item, key[:-1].replace('rie', 'ry')) for item in items)}</{key}>"
        for key, items in lists.items()
    )
    space = ' xmlns="http://www.battlescribe.net/schema/rosterSchema"' * (tag == "roster")
    return f"<{tag}{space}{words}>{inner}</{tag}>"
