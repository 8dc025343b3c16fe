import { registerPersonalData, registerWaitingAddresses } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { registerKnownBuyers, registerOldShopCheck } from '@porunai/orders/service';
import { catchUp, shortenBacklog } from './directory/follow';
import { findWaitingAddress, importedBuyer, takeWaitingAddress } from './import/waiting-address';
import { customerDataOf, eraseCustomerOf } from './personal-data';
import { boughtInOldShop } from './queries';
import { routes } from './routes';
import { migrations } from './tables';

export default definePlugin({
  name: 'customers',
  migrations,
  routes,
  jobs: [{ name: 'Listing new customers', everySeconds: 3, run: shortenBacklog }],
  start() {
    registerPersonalData({
      name: 'customer',
      prepare: catchUp,
      read: customerDataOf,
      erase: eraseCustomerOf,
    });
    registerWaitingAddresses({ find: findWaitingAddress, take: takeWaitingAddress });
    registerKnownBuyers(importedBuyer);
    registerOldShopCheck(boughtInOldShop);
  },
});
