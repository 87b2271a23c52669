order: 10
part: mobile
label: uni-app
language: javascript
