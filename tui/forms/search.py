"""Narrows a long form to the lines that match what was typed."""

from tui.forms.form import Field, Form


def narrowed(form: Form, typed: str) -> Form:
    """The form with only the fields that have every word, those with them in the label first."""
    if not (words := typed.casefold().split()):
        return form

    def within(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    def rank(field: Field) -> tuple[bool, bool]:
        return field.label.casefold().split() != words, not within(field.label)

    found = (f for f in form.fields if within(f"{f.label} {f.heading} {f.about}"))
    return form._replace(fields=sorted(found, key=rank), default=0)
