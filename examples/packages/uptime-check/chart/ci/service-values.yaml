service: shop
