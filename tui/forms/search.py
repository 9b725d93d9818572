"""Narrows a long form to the lines that match what was typed."""

from tui.forms.form import Field, Form


def narrowed(form: Form, typed: str) -> Form:
    """The form with only the fields that have every word, those with them in the label first."""
    if not (words := typed.casefold().split()):
        return form

    def matches(field: Field) -> bool:
        label, rest = field.label.casefold(), f" {field.heading} {field.about}".casefold()
        return all(word in label or f" {word}" in rest for word in words)

    def rank(field: Field) -> tuple[bool, bool]:
        label = field.label.casefold()
        return label.split() != words, not all(word in label for word in words)

    found = filter(matches, form.fields)
    return form._replace(fields=sorted(found, key=rank), default=0)
