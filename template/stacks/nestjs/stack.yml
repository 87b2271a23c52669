order: 5
part: backend
label: NestJS
language: typescript
crud_support: frontend
