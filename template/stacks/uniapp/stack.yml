order: 10
part: mobile
label: uni-app
language: javascript
crud_support: frontend
