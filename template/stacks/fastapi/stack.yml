order: 3
part: backend
label: FastAPI
language: python
