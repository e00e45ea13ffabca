#include "read/interpret/Store.h"
#include "base/Assert.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace bindcheck::interpret {

// Cells.

Cell &Store::create(Value Content) {
  ++Steps;
  Cell &Result = *new (Arena.Allocate<Cell>()) Cell();
  Result.Content = Content;
  Result.Epoch = Epoch;
  return Result;
}

Cell &Store::part(Cell &Whole, const Decl *Member, uint32_t Index) {
  Cell *&Part = Parts[{&Whole, Member, Index}];
  if (Part)
    return *Part;
  Part = &create();
  Part->Whole = &Whole;
  Part->Member = Member;
  Part->Index = Index;
  Part->Epoch = Whole.Epoch;
  Part->Exposed = Whole.Exposed;
  Part->PreviousPart = std::exchange(Whole.LastPart, Part);
  if (Part->Exposed == Exposure::Readable)
    ReadableCells.push_back(Part);
  return *Part;
}

Cell &Store::member(Cell &Whole, const Decl &FieldOrBase) {
  return part(Whole, FieldOrBase.getCanonicalDecl(), 0);
}

Cell &Store::element(Cell &Whole, uint32_t Index) {
  return part(Whole, nullptr, Index);
}

void Store::record(Cell &Target, Value Content) {
  if (Target.Exposed == Exposure::Writable)
    return;
  // No mark is old enough to ask what a newer cell held.
  if (Target.Epoch != Epoch)
    Journal.emplace_back(&Target, Target.Content);
  Target.HasChangedWhileExposed |=
      Target.Exposed != Exposure::Private && !(Target.Content == Content);
  Target.Content = Content;
}

void Store::write(Cell &Target, Value Content) {
  if (Target.Exposed != Exposure::Private)
    expose(Content);
  record(Target, Content);
}

void Store::write(Value Address, Value Content) {
  if (Address.cell())
    write(*Address.cell(), Content);
  else
    expose(Content);
}

void Store::copy(Cell &Target, const Cell *Source) {
  if (&Target == Source)
    return;
  ++Steps;
  write(Target, Source ? Source->read() : Value());
  for (Cell *Part = Target.LastPart; Part; Part = Part->PreviousPart)
    if (!Source ||
        !Parts.count({const_cast<Cell *>(Source), Part->Member, Part->Index}))
      copy(*Part, nullptr);
  SmallVector<const Cell *, 8> SourceParts;
  for (const Cell *Part = Source ? Source->LastPart : nullptr; Part;
       Part = Part->PreviousPart)
    SourceParts.push_back(Part);
  for (const Cell *Part : llvm::reverse(SourceParts)) {
    Cell &Copy = part(Target, Part->Member, Part->Index);
    Copy.Class = Part->Class;
    copy(Copy, Part);
  }
}

size_t Store::hashDeeply(Value Root) {
  SmallVector<const Cell *> Pending;
  llvm::SmallPtrSet<const Cell *, 16> Seen;
  auto HashOf = [&](Value Content) -> size_t {
    const Cell *Target = Content.cell();
    if (!Target)
      return Content.hash();
    const uint32_t Index = Target->Index;
    while (Target->isElement() || Target->isBase())
      Target = Target->Whole;
    Pending.push_back(Target);
    return Index;
  };
  size_t Hash = HashOf(Root);
  while (!Pending.empty()) {
    const Cell *Target = Pending.pop_back_val();
    if (!Seen.insert(Target).second)
      continue;
    ++Steps;
    Hash = llvm::hash_combine(Hash, Target->Member, Target->Index,
                              Target->Class, HashOf(Target->read()));
    for (const Cell *Part = Target->LastPart; Part; Part = Part->PreviousPart)
      Pending.push_back(Part);
  }
  return Hash;
}

// Exposure.

bool holdsFixedToken(const Cell *Target) {
  const Token *Held = Target ? Target->Content.token() : nullptr;
  return Held && Held->IsFixed;
}

static bool isConstant(const Cell *Part) {
  while (Part && !Part->IsConstant)
    Part = Part->Whole;
  return Part;
}

/// The cell that a pointer to \p Target gives access to, and how.
static std::pair<Cell *, Exposure> reachOf(Cell *Target, Exposure Level) {
  if (holdsFixedToken(Target))
    return {Target, Exposure::Readable};
  if (isConstant(Target))
    Level = Exposure::Readable;
  while (Target->isElement() || Target->isBase())
    Target = Target->Whole;
  return {Target, Level};
}

void Store::expose(Value Lost, Exposure Level) {
  BINDCHECK_ASSERT(Level != Exposure::Private, "exposure is never undone");
  if (Lost.cell()) {
    auto [Target, TargetLevel] = reachOf(Lost.cell(), Level);
    exposeCell(*Target, TargetLevel);
  } else if (Lost.code() || Lost.token()) {
    Watcher.noteExposed(Lost, nullptr);
  }
}

void Store::exposeBlindly(Value Lost, Exposure Level) {
  if (Level == Exposure::Writable && holdsFixedToken(Lost.cell()) &&
      !isConstant(Lost.cell()))
    record(*Lost.cell(), {});
  expose(Lost, Level);
}

void Store::exposeCell(Cell &Root, Exposure RootLevel) {
  SmallVector<std::pair<Cell *, Exposure>, 8> Pending{{&Root, RootLevel}};
  while (!Pending.empty()) {
    auto [Target, Level] = Pending.pop_back_val();
    if (Target->Exposed >= Level)
      continue;
    ++Steps;
    const Value Content = Target->Content;
    if (Target->Exposed == Exposure::Private) {
      Target->Exposed = Exposure::Readable;
      if (Level == Exposure::Readable)
        ReadableCells.push_back(Target);
      const auto *Field = dyn_cast_or_null<FieldDecl>(Target->Member);
      if (Content.cell())
        Pending.push_back(
            reachOf(Content.cell(), Field ? exposureThrough(Field->getType())
                                          : Exposure::Writable));
      else if (Content.code() || Content.token())
        Watcher.noteExposed(Content, Target);
    }
    if (Level == Exposure::Writable) {
      record(*Target, {});
      Target->Exposed = Level;
    }
    // Only a lambda's own code can get at its captures.
    if (!isa_and_nonnull<LambdaExpr>(Content.code()))
      for (Cell *Part = Target->LastPart; Part; Part = Part->PreviousPart)
        Pending.emplace_back(Part, Level);
  }
}

void Store::freeze(Cell &Object) {
  Object.IsConstant = true;
  if (Object.Content.cell() && !isConstant(Object.Content.cell()))
    expose(Object.Content);
  for (Cell *Part = Object.LastPart; Part; Part = Part->PreviousPart)
    freeze(*Part);
}

void Store::forgetExposed(llvm::function_ref<bool(const Cell &)> IsStale) {
  Steps += ReadableCells.size();
  for (Cell *Target : ReadableCells)
    if (IsStale(*Target))
      record(*Target, {});
}

// Branches.

void Store::rollBack(Mark To) {
  Merge Earlier;
  Earlier.Last = To;
  resume(Earlier);
}

/// A cell's first entry in the journal has what it held in all earlier states.
void Store::collectChanges(Merge &States) {
  for (const auto &Entry : ArrayRef(Journal).drop_front(States.Last->Position))
    if (Entry.first->Epoch < States.Last->Epoch)
      States.Contents.insert(Entry);
}

Value Store::merge(Value A, Value B) {
  if (A == B)
    return A.bornAt(std::min(A.Birth, B.Birth));
  if (const Value Either = Watcher.mergeTokens(A, B); Either.isKnown())
    return Either;
  // Either may still be used, but the interpreter will not know when.
  expose(A);
  expose(B);
  return {};
}

void Store::addState(Merge &States) {
  if (!States.Last) {
    States.Last = mark();
    return;
  }
  collectChanges(States);
  llvm::SmallPtrSet<const Cell *, 8> Merged;
  const size_t End = Journal.size();
  for (size_t I = std::exchange(States.Last->Position, End); I < End; ++I) {
    Cell *Changed = Journal[I].first;
    auto *Entry = States.Contents.find(Changed);
    if (Entry == States.Contents.end() || !Merged.insert(Changed).second)
      continue;
    const Value Either = merge(Entry->second, Changed->read());
    States.HasForgotten |= Entry->second.isKnown() && !Either.isKnown();
    Entry->second = Either;
  }
}

void Store::resume(Merge &States) {
  if (!States.Last)
    return;
  collectChanges(States);
  for (auto [Target, Content] : States.Contents)
    if (!(Target->Content == Content) || Target->Content.Birth != Content.Birth)
      record(*Target, Content);
}

} // namespace bindcheck::interpret
