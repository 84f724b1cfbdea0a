import { Module } from '@nestjs/common';
import { ClustersModule } from '../clusters/clusters.module.js';
import { Attentions } from './attentions.js';
import { Catalog } from './catalog.js';
import { Contents } from './content/contents.js';
import { CurationController } from './curation/curation.controller.js';
import { Curations } from './curation/curations.js';
import { Recheck } from './index/recheck.js';
import { Scanner } from './index/scanner.js';
import { PackagesController } from './packages.controller.js';
import { Packages } from './packages.js';
import { Redirects } from './redirects.js';
import { SourcesController } from './sources/sources.controller.js';
import { Sources } from './sources/sources.js';
import { Stores } from './sources/stores.js';
import { Usages } from './usages.js';
import { Versions } from './versions.js';

@Module({
  imports: [ClustersModule],
  controllers: [PackagesController, CurationController, SourcesController],
  providers: [
    Attentions,
    Catalog,
    Contents,
    Curations,
    Packages,
    Recheck,
    Redirects,
    Scanner,
    Sources,
    Stores,
    Usages,
    Versions,
  ],
  exports: [Packages],
})
export class CatalogModule {}
