"""YAML in which a key may not be repeated. PyYAML keeps the last, so a second `allow:` would drop the first list."""

import yaml


class StrictLoader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: str | None) -> yaml.MappingNode:
        mapping, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in mapping.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping
