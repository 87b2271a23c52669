order: 12
part: mobile
label: Flutter
language: dart
