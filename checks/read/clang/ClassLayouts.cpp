#include "read/clang/ClassLayouts.h"
#include "engine/Delegates.h"
#include "engine/Types.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace bindcheck {

constexpr uint64_t NoOffset = UINT64_MAX;

/// Whether \p Base, the first base of \p Class, is at its start on any target.
static bool comesFirst(const CXXRecordDecl &Class, const CXXRecordDecl &Base) {
  return !Class.isDynamicClass() ||
         (Base.isPolymorphic() && Base.getNumVBases() == 0);
}

/// The lowest offset of \p Wanted in \p Class, leaving virtual bases aside.
static uint64_t offsetIn(const ASTContext &AST, const CXXRecordDecl &Class,
                         const CXXRecordDecl &Wanted) {
  if (declaresSameEntity(&Class, &Wanted))
    return 0;
  uint64_t Lowest = NoOffset;
  for (const CXXBaseSpecifier &Specifier : Class.bases()) {
    const CXXRecordDecl *Base =
        Specifier.getType()->getAsCXXRecordDecl()->getDefinition();
    uint64_t Offset =
        Specifier.isVirtual() ? NoOffset : offsetIn(AST, *Base, Wanted);
    if (Offset != NoOffset &&
        (&Specifier != Class.bases_begin() || !comesFirst(Class, *Base)))
      Offset +=
          AST.getASTRecordLayout(&Class).getBaseClassOffset(Base).getQuantity();
    Lowest = std::min(Lowest, Offset);
  }
  return Lowest;
}

void ClassLayouts::noteOffset(const CppType &Derived, const CppType &Base) {
  if (!Derived.derivesFrom(Base) ||
      !Asked.insert({Derived.Id.data(), Base.Id.data()}).second)
    return;
  const CXXRecordDecl *Class = Types.definitionOf(Derived);
  const CXXRecordDecl *Wanted = Types.definitionOf(Base);
  if (!Class || !Wanted || Class->isDependentContext() ||
      !Class->isCompleteDefinition() || Wanted->isEmpty())
    return;
  uint64_t Lowest = offsetIn(AST, *Class, *Wanted);
  for (const CXXBaseSpecifier &Specifier : Class->vbases()) {
    const CXXRecordDecl *Shared =
        Specifier.getType()->getAsCXXRecordDecl()->getDefinition();
    if (const uint64_t Offset = offsetIn(AST, *Shared, *Wanted);
        Offset != NoOffset)
      Lowest =
          std::min<uint64_t>(Lowest, Offset + AST.getASTRecordLayout(Class)
                                                  .getVBaseClassOffset(Shared)
                                                  .getQuantity());
  }
  if (Lowest != 0 && Lowest != NoOffset)
    Model.BaseOffsets.push_back({Derived.Id, Base.Id, Lowest});
}

void ClassLayouts::noteFields(const CppType &Class) {
  if (!Class.is(CppType::Record) || !Class.Id.ends_with(">") ||
      !Asked.insert({Class.Id.data(), nullptr}).second)
    return;
  // A container or a delegate keeps its data out of sight, and a virtual
  // function is that of the object's own class.
  const CXXRecordDecl *Definition = Types.definitionOf(Class);
  if (!Definition || Definition->isDynamicClass() ||
      engine::findEngineTemplate(Class.Name) ||
      engine::isDelegate(Class, Delegate::Native))
    return;
  std::string Text = Class.Id.split('<').first.str();
  bool IsDependent = false;
  auto Add = [&](QualType Type) {
    IsDependent |= Type->isDependentType();
    Text += ";" + Type.getCanonicalType().getAsString();
  };
  for (const CXXBaseSpecifier &Base : Definition->bases())
    Add(Base.getType());
  for (const FieldDecl *Field : Definition->fields())
    Add(Field->getType());
  if (!IsDependent)
    Model.Instances.push_back({Class.Id, llvm::xxHash64(Text)});
}

} // namespace bindcheck
