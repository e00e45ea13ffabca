// The native single-cast delegate, with its seven kinds of binding.
#pragma once

#include "Delegates/DelegateBase.h"
#include "Delegates/ScriptDelegate.h"

template <typename SignatureType, typename UserPolicy = FDefaultDelegateUserPolicy>
class TDelegateRegistration;

template <typename SignatureType, typename UserPolicy = FDefaultDelegateUserPolicy>
class TDelegate;

template <typename ReturnType, typename... ParamTypes, typename UserPolicy>
class TDelegateRegistration<ReturnType(ParamTypes...), UserPolicy> : public UserPolicy::FDelegateExtras
{
public:
	void BindStatic(ReturnType (*Function)(ParamTypes...)) { Bind(Function, {}); }

	template <typename FunctorType>
	void BindLambda(FunctorType Functor)
	{
		Bind(Functor, {});
	}

	template <typename UserClass, typename FunctorType>
	void BindWeakLambda(UserClass* Object, FunctorType Functor)
	{
		Bind(Functor, {});
		this->WeakOwner = Object;
		this->bHasWeakOwner = true;
	}

	template <typename UserClass, typename MethodType>
	void BindRaw(UserClass* Object, MethodType Method)
	{
		Bind(CallOn(Object, Method), [Object] { return Object; });
	}

	template <typename UserClass, typename MethodType>
	void BindSP(const TSharedPtr<UserClass>& Object, MethodType Method)
	{
		Bind(CallOn(Object.Get(), Method), [Weak = TWeakPtr<UserClass>(Object)] { return Weak.Pin().Get(); });
	}

	template <typename UserClass, typename MethodType>
	void BindUObject(UserClass* Object, MethodType Method)
	{
		BindWeakLambda(Object, CallOn(Object, Method));
	}

	void BindUFunction(UObject* Object, const FName& Function)
	{
		FScriptDelegate Target;
		Target.BindUFunction(Object, Function);
		BindWeakLambda(
			Object, [Target](ParamTypes... Params) { return Target.ProcessDelegate<ReturnType>(Params...); });
	}

	void Unbind() { *this = TDelegateRegistration(); }

protected:
	TDelegateRegistration() = default;
	TDelegateRegistration(const TDelegateRegistration&) = default;
	TDelegateRegistration& operator=(const TDelegateRegistration&) = default;
	~TDelegateRegistration() = default;

	TFunction<ReturnType(ParamTypes...)> Instance;

private:
	void Bind(const TFunction<ReturnType(ParamTypes...)>& InInstance, const TFunction<const void*()>& InFindOwner)
	{
		Instance = InInstance;
		this->FindOwner = InFindOwner;
		this->bHasWeakOwner = false;
		this->Handle = FDelegateHandle::Generate();
	}

	template <typename UserClass, typename MethodType>
	static auto CallOn(UserClass* Object, MethodType Method)
	{
		return [Object, Method](ParamTypes... Params) -> ReturnType { return (Object->*Method)(Params...); };
	}
};

template <typename ReturnType, typename... ParamTypes, typename UserPolicy>
class TDelegate<ReturnType(ParamTypes...), UserPolicy>
	: public TDelegateRegistration<ReturnType(ParamTypes...), UserPolicy>
{
public:
	using RegistrationType = TDelegateRegistration<ReturnType(ParamTypes...), UserPolicy>;

	static TDelegate CreateStatic(ReturnType (*Function)(ParamTypes...))
	{
		TDelegate Result;
		Result.BindStatic(Function);
		return Result;
	}

	template <typename FunctorType>
	static TDelegate CreateLambda(FunctorType Functor)
	{
		TDelegate Result;
		Result.BindLambda(Functor);
		return Result;
	}

	template <typename UserClass, typename FunctorType>
	static TDelegate CreateWeakLambda(UserClass* Object, FunctorType Functor)
	{
		TDelegate Result;
		Result.BindWeakLambda(Object, Functor);
		return Result;
	}

	template <typename UserClass, typename MethodType>
	static TDelegate CreateRaw(UserClass* Object, MethodType Method)
	{
		TDelegate Result;
		Result.BindRaw(Object, Method);
		return Result;
	}

	template <typename UserClass, typename MethodType>
	static TDelegate CreateSP(const TSharedPtr<UserClass>& Object, MethodType Method)
	{
		TDelegate Result;
		Result.BindSP(Object, Method);
		return Result;
	}

	template <typename UserClass, typename MethodType>
	static TDelegate CreateUObject(UserClass* Object, MethodType Method)
	{
		TDelegate Result;
		Result.BindUObject(Object, Method);
		return Result;
	}

	static TDelegate CreateUFunction(UObject* Object, const FName& Function)
	{
		TDelegate Result;
		Result.BindUFunction(Object, Function);
		return Result;
	}

	ReturnType Execute(ParamTypes... Params) const
	{
		// As in the engine, a callback that unbinds itself is destroyed while it runs.
		return this->Instance(static_cast<ParamTypes&&>(Params)...);
	}

	/** Exists only where the delegate returns void. */
	template <typename Result = ReturnType,
		typename = decltype(*static_cast<Result**>(nullptr) = static_cast<void*>(nullptr))>
	bool ExecuteIfBound(ParamTypes... Params) const
	{
		if (!this->IsBound())
		{
			return false;
		}
		this->Instance(static_cast<ParamTypes&&>(Params)...);
		return true;
	}
};
