import { serveJobs } from '../../platform/serve-jobs';
import { markingJobs } from './modes/marking-jobs';

serveJobs(markingJobs);
