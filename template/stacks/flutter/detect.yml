ecosystem: dart
evidence:
  - dependency: [flutter]
usual: {package_manager: pub, test: flutter test, lint: flutter analyze}
libraries: [riverpod: [flutter_riverpod, hooks_riverpod], flutter_riverpod: [hooks_riverpod], flutter_bloc, provider, get,
  go_router, dio, freezed, flutter_screenutil, flutter_secure_storage]
references:
  ui-mobile: ["*_page.dart", "*_screen.dart", "*_view.dart", "**/pages/**", "**/widgets/**"]
  ui-design-mobile: ["*theme*.dart", "*colors.dart"]
  store-mobile: ["*_bloc.dart", "*_cubit.dart", "*provider.dart", "*_notifier.dart", "*_store.dart", "*controller.dart", "*_state.dart"]
