order: 4
part: backend
label: Django
language: python
