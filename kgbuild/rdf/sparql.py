PUBLIC_STORE = "public"
