order: 7
part: backend
label: Go
language: go
