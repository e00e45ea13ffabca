// Foreign code, whose bodies are not read.
#pragma once

struct FPose {
  int GetTranslation() const { return Place; }
  int GetLocation() const { return GetTranslation(); }
  int GetScale() const { return Scale; }
  int GetRotation() const { return Angle; }
  int Place, Scale, Angle;
};
