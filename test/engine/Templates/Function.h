// TFunction: any callable behind one signature. Copies share the callable.
#pragma once

#include "Templates/SharedPointer.h"

template <typename SignatureType>
class TFunction;

template <typename ReturnType, typename... ParamTypes>
class TFunction<ReturnType(ParamTypes...)>
{
public:
	TFunction() = default;

	template <typename FunctorType>
	TFunction(FunctorType InFunctor)
		: Functor(new FunctorType(static_cast<FunctorType&&>(InFunctor))), Call(&CallAs<FunctorType>)
	{
	}

	explicit operator bool() const { return Call != nullptr; }
	ReturnType operator()(ParamTypes... Params) const
	{
		return Call(Functor.Get(), static_cast<ParamTypes&&>(Params)...);
	}

private:
	template <typename FunctorType>
	static ReturnType CallAs(void* Erased, ParamTypes&&... Params)
	{
		return static_cast<ReturnType>((*static_cast<FunctorType*>(Erased))(static_cast<ParamTypes&&>(Params)...));
	}

	TSharedPtr<void> Functor;
	ReturnType (*Call)(void*, ParamTypes&&...) = nullptr;
};
