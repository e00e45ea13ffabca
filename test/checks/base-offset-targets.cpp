// Offsets are those of the target. Of two empty bases, MSVC gives the second a
// byte of its own, which moves the base that follows them.
//
// RUN: %check %s --silent -- --target=x86_64-linux-gnu
// RUN: %check %s -- --target=x86_64-pc-windows-msvc

struct FAngelscriptBinds {
  static FAngelscriptBinds ExistingClass(const char *);
  template <typename Member> void Property(const char *, Member) {}
};
struct FFirst {};
struct FSecond {};
struct FData {
  int Count;
};
struct FBoth : FFirst, FSecond, FData {};

void bind() {
  FAngelscriptBinds::ExistingClass("FBoth").Property("int Count", &FBoth::Count);
  // CHECK: :[[@LINE-1]]:59: warning: 'Count' is a member of 'FData', which lies 4 bytes into 'FBoth'; {{.*}} [bindcheck-base-offset]
}
