// Line breaks, comments and continuations inside an invocation.
// RUN: %check %s --fix --unfixed 1 -- -include OwnWrappers.h

// The same with CRLF line ends.
// RUN: mkdir -p %t && sed 's/$/\r/' %s > %t/Crlf.cpp
// RUN: %check %s --source %t/Crlf.cpp -- -include OwnWrappers.h

DECLARE_MULTICAST_DELEGATE_ThreeParams(FOnHit, const FString& /* Zone */,
                                       float /* Force */, AActor* /* Who */);
DECLARE_DYNAMIC_DELEGATE_ThreeParams(FOnHit_Dynamic,
    const FString&, Zone, // head, body (or legs
    float, /* in N, "roughly" */ Force,
    AActor*, Who);

MULTICAST_DELEGATE_WRAPPER_ThreeParams /* a gap */
(
    FOnHit,
    const /* ) */ FString
        &, Zone,
    float, For\
ce,
    AActor*, /* ünïcödé, */ Whom
// CHECK: :[[@LINE-1]]:33: warning: parameter 3 is named 'Whom' {{.*}} [bindcheck-parameter-name]
);

MULTICAST_DELEGATE_WRAPPER_BIND_ThreeParams(FOnHit,
    const FString&, Zone, float, Force, AActor*, Whom,
    const /* text */ FString
        &,
    /* Force */ float /* newtons */,
// CHECK: :[[@LINE-1]]:17: warning: {{.*}} [bindcheck-float32]
    AActor /* any */ *
// CHECK: :[[@LINE-1]]:5: warning: {{.*}} [bindcheck-script-type]
)
// FIXED: /* Force */ float32 /* newtons */,
// FIXED-NEXT: {{^ +AActor[^*]*(/\* any \*/)? *$}}
